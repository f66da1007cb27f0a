//go:build !soak

package script

const oraclePrograms = 400
