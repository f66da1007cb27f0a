//go:build !purego

#include "textflag.h"

// Products and sums stay apart: a fused one would round differently from plain Go.

#define EACH(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

// BEGIN reads the arguments that both functions have, and puts 1/4096 in X10.
#define BEGIN \
	MOVQ  rows_base+8(FP), BX;    \
	MOVQ  index+32(FP), DX;       \
	MOVQ  inputs_base+40(FP), SI; \
	MOVQ  inputs_len+48(FP), CX;  \
	MOVL  $0x39800000, AX;        \
	VMOVD AX, X10

// INPUT puts the next input's row number in AX, and its value in X8.
#define INPUT \
	MOVWQZX    (SI), AX;       \
	MOVWQZX    (DX)(AX*2), AX; \
	MOVWLSX    2(SI), R8;      \
	VCVTSI2SSL R8, X10, X8;    \
	VMULSS     X10, X8, X8;    \
	ADDQ       $4, SI

#define CLEAR(at, y) VXORPS y, y, y
#define GATHER(at, y) VMULPS at(AX), Y8, Y9; VADDPS Y9, y, y
#define STORE(at, y) VMOVUPS y, at(DI)
#define LOAD(at, y) VMOVUPS at(DI), y
#define UPDATE(at, y) VMULPS y, Y8, Y9; VADDPS at(AX), Y9, Y9; VMOVUPS Y9, at(AX)

// func gatherVector(sum *row, rows []row, index *model.Index, inputs []game.Input)
TEXT ·gatherVector(SB), NOSPLIT, $0-64
	MOVQ  sum+0(FP), DI
	BEGIN
	EACH(CLEAR)
	TESTQ CX, CX
	JZ    done

input:
	INPUT
	VBROADCASTSS X8, Y8
	SHLQ         $8, AX
	ADDQ         BX, AX
	EACH(GATHER)
	DECQ         CX
	JNZ          input

done:
	EACH(STORE)
	VZEROUPPER
	RET

// func updateVector(delta *row, rows []row, index *model.Index, inputs []game.Input, rates []float32)
TEXT ·updateVector(SB), NOSPLIT, $0-88
	MOVQ  delta+0(FP), DI
	MOVQ  rates_base+64(FP), R9
	BEGIN
	EACH(LOAD)
	TESTQ CX, CX
	JZ    done

input:
	INPUT
	VMULSS       (R9)(AX*4), X8, X8
	VBROADCASTSS X8, Y8
	SHLQ         $8, AX
	ADDQ         BX, AX
	EACH(UPDATE)
	DECQ         CX
	JNZ          input

done:
	VZEROUPPER
	RET
