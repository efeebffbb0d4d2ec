<case title="Under lazy loading, a device breakpoint does not fire in the host function below the kernel">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <env name="CUDA_MODULE_LOADING" is="LAZY"/>
  <stop at="below" on="host" needs-gpu="no">
    <value of="previous">
      <on hit="1" is="17"/>
      <on hit="2" is="29"/>
    </value>
    <backtrace>
      <frame function="next_seed" at="below"/>
      <frame function="main"/>
    </backtrace>
  </stop>
  <stop at="filled" thread="3">
    <value of="value">
      <on thread="3" is="53"/>
      <on thread="31" is="165"/>
    </value>
    <backtrace>
      <frame function="fill" at="filled"/>
    </backtrace>
  </stop>
  <breakpoint at="filled" hits="1"/>
  <breakpoint at="below" hits="2" on="host" needs-gpu="no"/>
  <output is="status=0"/>
  <output is="result=53"/>
</case>
