# The tools that train and check the model: micromamba create -p target/tools/train -f models/train/environment.yml
channels:
  - conda-forge
dependencies:
  # These share one C++ runtime, so they come from one channel. PyPI's onnxruntime would load the system's.
  - python=3.12
  - pytorch-cpu=2.10.0
  - numpy=2.5.4
  - onnx=1.21.0
  - onnxruntime=1.24.2=*_cpu
  - scikit-learn=1.9.1
  - matplotlib-base=3.11.2
  - pip
  - pip:
      - ruff==0.17.9
      - mypy==2.5.0
      - pytest==9.2.0
