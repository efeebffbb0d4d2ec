<case title="Under eager loading, only the kernel that runs stops">
  <env name="CUDA_MODULE_LOADING" is="EAGER"/>
  <stop at="loaded" on="host">
    <pointee of="table" memory="device" count="4" is="{11, 13, 17, 19}"/>
  </stop>
  <stop at="picked" thread="3">
    <kernel name="pick" grid="1" block="32"/>
    <value of="primes" is="{11, 13, 17, 19}"/>
    <value of="picked">
      <on thread="3" is="779"/>
      <on thread="5" is="533"/>
    </value>
  </stop>
  <output is="found=1"/>
  <output is="status=0"/>
</case>
