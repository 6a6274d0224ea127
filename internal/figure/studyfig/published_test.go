package studyfig

import "testing"

func TestMeanCurveAveragesAtEachX(t *testing.T) {
	curve, _ := meanCurve([][][2]float64{{{2, 10}, {1, 1}}, {{1, 3}}})
	if len(curve) != 2 || curve[0].X != 1 || curve[0].Mean != 2 || curve[1].Mean != 10 {
		t.Errorf("got %+v", curve)
	}
}
