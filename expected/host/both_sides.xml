<case title="A __host__ __device__ function can be debugged on both sides">
  <stop at="blended" on="host" needs-gpu="no">
    <backtrace>
      <frame function="blend" at="blended"/>
      <frame function="main" at="host_call"/>
    </backtrace>
    <value of="high" is="160"/>
    <value of="span" is="60"/>
    <value of="middle" is="130"/>
  </stop>
  <stop at="blended" thread="3">
    <backtrace>
      <frame function="blend" at="blended"/>
      <frame function="blend_all" at="device_call"/>
    </backtrace>
    <value of="high" is="71"/>
    <value of="span" is="30"/>
    <value of="middle" is="56"/>
  </stop>
  <output is="host=130320" needs-gpu="no"/>
  <output is="status=0"/>
  <output is="device=56142"/>
</case>
