<case title="A Hopper kernel does not fault when built with -G">
  <origin>https://github.com/NVIDIA/cutlass/issues/1703</origin>
  <needs gpu="sm_90"/>
  <stop at="staged" thread="3">
    <value of="arrived" is="1"/>
    <value of="tile" is="{11, 22, 33, 44, 55, 66, 77, 88}"/>
    <value of="staged">
      <on thread="0" is="411"/>
      <on thread="3" is="444"/>
      <on thread="7" is="488"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="first=411 last=488"/>
</case>
