// The vehicle that this camera follows, which trees and smoke must not hide.
uniform vec4 u_subject[3];
#define SUBJECT u_subject[0].xyz
#define IS_FOLLOWED u_subject[0].w  // 0 from on board, where nothing can come between
#define SUBJECT_NOSE u_subject[1].xyz
#define SUBJECT_SIZE u_subject[2].xyz  // half its width, length and height
#define SUBJECT_RADIUS u_subject[2].w  // 0 where trees are to stay whole
