<case title="Under lazy loading, a device breakpoint does not fire in the host function below it">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <env name="CUDA_MODULE_LOADING" is="LAZY"/>
  <stop at="scaled" thread="3">
    <kernel name="late" grid="1" block="32"/>
    <backtrace>
      <frame function="late" at="scaled"/>
    </backtrace>
    <value of="found" is="44"/>
    <value of="factor" is="5"/>
  </stop>
  <breakpoint at="scaled" hits="1"/>
  <breakpoint launch="late" hits="1"/>
  <output is="status=0"/>
</case>
