<case title="atomic_ref compiles under NVRTC with -G">
  <origin>https://github.com/NVIDIA/cccl/issues/2440</origin>
  <needs flags="debug"/>
  <build device-code="runtime" libraries="nvrtc cuda"/>
  <stop at="tallied" thread="5">
    <value of="share" is="46"/>
    <value of="total" is="1808"/>
    <value of="out[3]" is="1808"/>
  </stop>
  <output is="compile=0"/>
  <output is="status=0"/>
  <output is="result=1808"/>
</case>
