//go:build !purego

#include "textflag.h"

// Products and sums stay apart: a fused one would round differently from plain Go.

// Go's assembler lacks these. Each takes the numbers of registers that hold four floats,
// and puts in d what it makes of n and m.
#define TIMES(m, n, d) WORD $(0x6e20dc00 | m<<16 | n<<5 | d) // FMUL
#define PLUS(m, n, d) WORD $(0x4e20d400 | m<<16 | n<<5 | d)  // FADD

// BEGIN reads the arguments that both functions have, and puts 1/4096 in F22.
#define BEGIN \
	MOVD  rows_base+8(FP), R1;    \
	MOVD  index+32(FP), R2;       \
	MOVD  inputs_base+40(FP), R3; \
	MOVD  inputs_len+48(FP), R4;  \
	MOVD  $0x39800000, R5;        \
	FMOVS R5, F22

// INPUT puts the next input's row number in R5, and its value in F20.
#define INPUT \
	MOVHU.P 2(R3), R5;       \
	MOVHU   (R2)(R5<<1), R5; \
	MOVH.P  2(R3), R6;       \
	SCVTFWS R6, F20;         \
	FMULS   F22, F20, F20

#define GATHER(a, b, c, d) \
	VLD1.P 64(R5), [V16.S4, V17.S4, V18.S4, V19.S4];                          \
	TIMES(20, 16, 16); TIMES(20, 17, 17); TIMES(20, 18, 18); TIMES(20, 19, 19); \
	PLUS(16, a, a); PLUS(17, b, b); PLUS(18, c, c); PLUS(19, d, d)

#define UPDATE(a, b, c, d) \
	VLD1   (R5), [V16.S4, V17.S4, V18.S4, V19.S4];                        \
	TIMES(20, a, 24); TIMES(20, b, 25); TIMES(20, c, 26); TIMES(20, d, 27); \
	PLUS(24, 16, 16); PLUS(25, 17, 17); PLUS(26, 18, 18); PLUS(27, 19, 19); \
	VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R5)

#define CLEAR(a, b, c, d) VMOVI $0, a.B16; VMOVI $0, b.B16; VMOVI $0, c.B16; VMOVI $0, d.B16

// func gatherVector(sum *row, rows []row, index *model.Index, inputs []game.Input)
TEXT ·gatherVector(SB), NOSPLIT, $0-64
	MOVD sum+0(FP), R0
	BEGIN
	CLEAR(V0, V1, V2, V3)
	CLEAR(V4, V5, V6, V7)
	CLEAR(V8, V9, V10, V11)
	CLEAR(V12, V13, V14, V15)
	CBZ  R4, done

input:
	INPUT
	VDUP V20.S[0], V20.S4
	ADD  R5<<8, R1, R5
	GATHER(0, 1, 2, 3)
	GATHER(4, 5, 6, 7)
	GATHER(8, 9, 10, 11)
	GATHER(12, 13, 14, 15)
	SUB  $1, R4
	CBNZ R4, input

done:
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(R0)
	VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(R0)
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(R0)
	VST1   [V12.S4, V13.S4, V14.S4, V15.S4], (R0)
	RET

// func updateVector(delta *row, rows []row, index *model.Index, inputs []game.Input, rates []float32)
TEXT ·updateVector(SB), NOSPLIT, $0-88
	MOVD   delta+0(FP), R0
	MOVD   rates_base+64(FP), R7
	BEGIN
	VLD1.P 64(R0), [V0.S4, V1.S4, V2.S4, V3.S4]
	VLD1.P 64(R0), [V4.S4, V5.S4, V6.S4, V7.S4]
	VLD1.P 64(R0), [V8.S4, V9.S4, V10.S4, V11.S4]
	VLD1   (R0), [V12.S4, V13.S4, V14.S4, V15.S4]
	CBZ    R4, done

input:
	INPUT
	FMOVS (R7)(R5<<2), F21
	FMULS F21, F20, F20
	VDUP  V20.S[0], V20.S4
	ADD   R5<<8, R1, R5
	UPDATE(0, 1, 2, 3)
	UPDATE(4, 5, 6, 7)
	UPDATE(8, 9, 10, 11)
	UPDATE(12, 13, 14, 15)
	SUB   $1, R4
	CBNZ  R4, input

done:
	RET
