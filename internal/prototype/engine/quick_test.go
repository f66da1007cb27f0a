//go:build !soak

package engine_test

const generatedGames = 30
