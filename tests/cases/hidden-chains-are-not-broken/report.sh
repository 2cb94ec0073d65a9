# perf report --no-children: 20% reaches main, $1% ends early, and the rest is under perf's threshold for chains.
cat <<EOF
# Samples: 20K of event 'cpu-clock'
# Event count (approx.): 5000000000
#
# Overhead  Command  Shared Object  Symbol
    $1.00%  demo     demo           [.] fold
            |
            ---fold
               knead

    20.00%  demo     demo           [.] mix
            |
            ---mix
               main

EOF
for i in $(seq $(((80 - $1) * 4))); do
  echo "     0.25%  demo     demo           [.] step_$i"
done
