//go:build soak

package script

const oraclePrograms = 20_000
