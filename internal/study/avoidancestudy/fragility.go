package avoidancestudy

import "github.com/small-brains/small-brains/internal/study"

func init() {
	const balance, inhibition, others = "Depression ÷ potentiation", "Inhibition", "Halved or doubled"
	register(study.Study{
		Name: "avoidance-fragility", Title: "How finely the dish with no teacher is tuned",
		Question: "Which of its constants must be just so for it to learn, and to learn again?",
		Method: standardMethod + "One constant is changed at a time. The pools are then swapped, and the culture " +
			"plays 20 minutes more and is scored again.",
		Measures: []study.Measure{returned, relearned},
	}, protocol{Swap: true},
		arm{name: "default", label: "As published"},
		arm{name: "balance-95", label: "0.95", group: balance, set: values{"balance": "0.95"}},
		arm{name: "balance-99", label: "0.99", group: balance, set: values{"balance": "0.99"}},
		arm{name: "balance-101", label: "1.01", group: balance, set: values{"balance": "1.01"}},
		arm{name: "balance-105", label: "1.05", group: balance, set: values{"balance": "1.05"}},
		arm{name: "inhibition-half", label: "Halved", group: inhibition, set: values{"inhibition": "0.25"}},
		arm{name: "inhibition-double", label: "Doubled", group: inhibition, set: values{"inhibition": "1"}},
		arm{name: "noise-half", label: "Half the noise", group: others, set: values{"noise": "0.25"}},
		arm{name: "noise-double", label: "Twice the noise", group: others, set: values{"noise": "1"}},
		arm{name: "step-half", label: "Half the STDP step", group: others, set: values{"plasticity": "0.0005"}},
		arm{name: "step-double", label: "Twice the STDP step", group: others, set: values{"plasticity": "0.002"}},
		arm{name: "stimulus-half", label: "Half the stimulus", group: others, set: values{"stimulus": "0.75"}},
		arm{name: "stimulus-double", label: "Twice the stimulus", group: others, set: values{"stimulus": "3"}},
	)
}
