package karradoc

var weights = [featureCount]float64{
	1, 0.2, 0.3, 0.9, 0.2, 0.4, 1.2, 0.4, 1, 0.6, 2, 2.5, 0.8, 2, 0.2, 0.5,
}
