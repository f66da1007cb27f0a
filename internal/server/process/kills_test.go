//go:build unix && !soak

package process

const kills = 3
