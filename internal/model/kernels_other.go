//go:build !(amd64 || arm64) || purego

package model

var sumRows, weighHidden = sumRowsPlain, weighHiddenPlain
