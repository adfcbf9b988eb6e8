# The tools that train and check the model: micromamba create -p target/tools/train -f models/train/environment.yml
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxruntime=1.24.2=*_cpu
  - scikit-learn=1.9.1
  - matplotlib-base=3.11.2
  - ruff=0.16.9
  - mypy=1.20.0
  - pytest=9.1.1
