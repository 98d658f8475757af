# check ../tiny.yaml --with clash.yaml --with parts/other-lay.yaml
name: Two texts that contradict each other
for: ../tiny.yaml
clashes_with: parts/other-lay.yaml
