//go:build !(amd64 || arm64) || purego

package learn

var gather, update = gatherPlain, updatePlain
