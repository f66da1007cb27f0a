//go:build !purego

#include "textflag.h"

// Go's assembler lacks these. Each takes the numbers of registers that hold eight 16-bit
// lanes, and puts in d what it makes of n and m.
#define OP(code, m, n, d) WORD $(code | m<<16 | n<<5 | d)
#define TIMES(m, n, d) OP(0x6e60b400, m, n, d)    // SQRDMULH
#define PLUS(m, n, d) OP(0x4e600c00, m, n, d)     // SQADD
#define MINUS(m, n, d) OP(0x4e602c00, m, n, d)    // SQSUB
#define LARGER(m, n, d) OP(0x4e606400, m, n, d)   // SMAX
#define SMALLER(m, n, d) OP(0x4e606c00, m, n, d)  // SMIN
#define ADD_LOW(m, n, d) OP(0x0e608000, m, n, d)  // SMLAL, into four 32-bit lanes
#define ADD_HIGH(m, n, d) OP(0x4e608000, m, n, d) // SMLAL2

#define ADD_TIMES(weights, value, sum) TIMES(value, weights, weights); PLUS(weights, sum, sum)

// func sumRowsVector(sum *Row, rows []Row, index *Index, inputs []game.Input)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-64
	MOVD  sum+0(FP), R0
	MOVD  rows_base+8(FP), R1
	MOVD  index+32(FP), R2
	MOVD  inputs_base+40(FP), R3
	MOVD  inputs_len+48(FP), R4
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	CBZ   R4, done

input:
	MOVHU.P 2(R3), R5
	MOVHU   (R2)(R5<<1), R5
	ADD     R5<<7, R1, R5 // the row
	VLD1R.P 2(R3), [V16.H8]
	VLD1.P  64(R5), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1    (R5), [V12.H8, V13.H8, V14.H8, V15.H8]
	ADD_TIMES(8, 16, 0)
	ADD_TIMES(9, 16, 1)
	ADD_TIMES(10, 16, 2)
	ADD_TIMES(11, 16, 3)
	ADD_TIMES(12, 16, 4)
	ADD_TIMES(13, 16, 5)
	ADD_TIMES(14, 16, 6)
	ADD_TIMES(15, 16, 7)
	SUB     $1, R4
	CBNZ    R4, input

done:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R0)
	RET

// WEIGH adds eight of a seat's hidden units, times their weights, to V19.
#define WEIGH(all, own, rival, weights) \
	TIMES(16, rival, rival); MINUS(rival, all, rival); PLUS(rival, own, own); \
	LARGER(18, own, own); SMALLER(17, own, own); ADD_LOW(weights, own, 19); ADD_HIGH(weights, own, 19)

// func weighHiddenVector(outputs *[game.MaxSeats]int32, sums *[1 + game.MaxSeats]Row, players int, rivals int16, weights *[Hidden]int16)
TEXT ·weighHiddenVector(SB), NOSPLIT, $0-40
	MOVD  outputs+0(FP), R0
	MOVD  sums+8(FP), R1
	MOVD  players+16(FP), R2
	MOVH  rivals+24(FP), R3
	MOVD  weights+32(FP), R4
	VDUP  R3, V16.H8
	MOVD  $8192, R3 // the most that a hidden unit can be
	VDUP  R3, V17.H8
	VMOVI $0, V18.B16
	VLD1  (R4), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1  (R1), [V0.H8, V1.H8, V2.H8, V3.H8] // these sum the table's part, and every seat's as a rival
	ADD   $64, R1, R5
	ADD   $128, R1
	MOVD  R2, R6

rival:
	ADD  $128, R5
	VLD1 (R5), [V12.H8, V13.H8, V14.H8, V15.H8]
	ADD_TIMES(12, 16, 0)
	ADD_TIMES(13, 16, 1)
	ADD_TIMES(14, 16, 2)
	ADD_TIMES(15, 16, 3)
	SUB  $1, R6
	CBNZ R6, rival

seat:
	VLD1.P 64(R1), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R1), [V12.H8, V13.H8, V14.H8, V15.H8]
	VMOVI  $0, V19.B16
	WEIGH(0, 8, 12, 4)
	WEIGH(1, 9, 13, 5)
	WEIGH(2, 10, 14, 6)
	WEIGH(3, 11, 15, 7)
	VADDV  V19.S4, V19
	VMOV   V19.S[0], R3
	MOVW.P R3, 4(R0)
	SUB    $1, R2
	CBNZ   R2, seat
	RET
