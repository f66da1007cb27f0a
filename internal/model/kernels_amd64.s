//go:build !purego

#include "textflag.h"

// func sumRowsVector(sum *Row, rows []Row, index *Index, inputs []game.Input)
TEXT ·sumRowsVector(SB), NOSPLIT, $0-64
	MOVQ  sum+0(FP), DI
	MOVQ  rows_base+8(FP), BX
	MOVQ  index+32(FP), DX
	MOVQ  inputs_base+40(FP), SI
	MOVQ  inputs_len+48(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	TESTQ CX, CX
	JZ    done

input:
	MOVWQZX      (SI), AX
	MOVWQZX      (DX)(AX*2), AX
	SHLQ         $7, AX
	ADDQ         BX, AX // the row
	VPBROADCASTW 2(SI), Y4
	VPMULHRSW    (AX), Y4, Y5
	VPMULHRSW    32(AX), Y4, Y6
	VPMULHRSW    64(AX), Y4, Y7
	VPMULHRSW    96(AX), Y4, Y8
	VPADDSW      Y5, Y0, Y0
	VPADDSW      Y6, Y1, Y1
	VPADDSW      Y7, Y2, Y2
	VPADDSW      Y8, Y3, Y3
	ADDQ         $4, SI
	DECQ         CX
	JNZ          input

done:
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// func weighHiddenVector(outputs *[game.MaxSeats]int32, sums *[1 + game.MaxSeats]Row, players int, rivals int16, weights *[Hidden]int16)
TEXT ·weighHiddenVector(SB), NOSPLIT, $0-40
	MOVQ         outputs+0(FP), DI
	MOVQ         sums+8(FP), SI
	MOVQ         players+16(FP), CX
	MOVWLZX      rivals+24(FP), AX
	MOVQ         weights+32(FP), DX
	VMOVD        AX, X2
	VPBROADCASTW X2, Y2
	MOVL         $8192, AX // the most that a hidden unit can be
	VMOVD        AX, X3
	VPBROADCASTW X3, Y3
	VPXOR        Y4, Y4, Y4
	VMOVDQU      (SI), Y0 // Y0 and Y1 sum the table's part, and every seat's as a rival
	VMOVDQU      32(SI), Y1
	MOVQ         SI, BX
	MOVQ         CX, AX

rival:
	ADDQ      $128, BX
	VPMULHRSW 64(BX), Y2, Y5
	VPMULHRSW 96(BX), Y2, Y6
	VPADDSW   Y5, Y0, Y0
	VPADDSW   Y6, Y1, Y1
	DECQ      AX
	JNZ       rival

seat:
	ADDQ         $128, SI
	VPMULHRSW    64(SI), Y2, Y5
	VPMULHRSW    96(SI), Y2, Y6
	VPSUBSW      Y5, Y0, Y5
	VPSUBSW      Y6, Y1, Y6
	VPADDSW      (SI), Y5, Y5
	VPADDSW      32(SI), Y6, Y6
	VPMAXSW      Y4, Y5, Y5
	VPMAXSW      Y4, Y6, Y6
	VPMINSW      Y3, Y5, Y5
	VPMINSW      Y3, Y6, Y6
	VPMADDWD     (DX), Y5, Y5
	VPMADDWD     32(DX), Y6, Y6
	VPADDD       Y6, Y5, Y5
	VEXTRACTI128 $1, Y5, X6
	VPADDD       X6, X5, X5
	VPHADDD      X5, X5, X5
	VPHADDD      X5, X5, X5
	VMOVD        X5, (DI)
	ADDQ         $4, DI
	DECQ         CX
	JNZ          seat
	VZEROUPPER
	RET
