<case title="One NVRTC debug compile does not spoil later ones in the process">
  <origin>https://github.com/NVIDIA/warp/issues/1944</origin>
  <needs flags="debug"/>
  <build device-code="runtime" libraries="nvrtc"/>
  <!-- A cached result would hide the change. -->
  <env name="CUDA_CACHE_DISABLE" is="1"/>
  <output is="repeatable=1" needs-gpu="no"/>
  <output is="described=1" needs-gpu="no"/>
  <output is="unspoiled=1" needs-gpu="no"/>
</case>
