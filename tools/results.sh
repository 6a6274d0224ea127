#!/bin/sh
# Remakes public/checkpoints and public/results; `make results` runs it. After an interruption each
# training or study resumes where it stopped.
set -eu

for circuit in measured synthetic; do
	for senses in classic looming lookahead; do
		bin/lab fly train --circuit "$circuit" --senses "$senses" --decisions 16000000 --validate-every 64 --validation-courses 512 \
			--out "public/checkpoints/$circuit-$senses.json"
	done
done

# The studies play the checkpoints that lab embeds.
go build -o bin/lab ./tools/lab

for circuit in measured synthetic; do
	for senses in classic looming lookahead; do
		bin/lab fly eval --circuit "$circuit" --senses "$senses" --courses 3000 --csv "public/checkpoints/$circuit-$senses.csv"
	done
done

for study in $(bin/lab study --list); do
	case $study in
	escape-*)
		if [ -n "${PATHWAY:-}" ]; then
			bin/lab study "$study" --pathway "$PATHWAY" --out "public/results/$study.json"
		else
			echo "Keeping $study as it is: it needs PATHWAY=FILE." >&2
		fi
		;;
	*) bin/lab study "$study" --out "public/results/$study.json" ;;
	esac
done

# Checked by the tests where the measured circuit is absent.
bin/lab study fly-benchmark --circuit synthetic --quick --out internal/study/all/testdata/synthetic-benchmark.json
