<case title="A kernel launched by cuLaunchKernel can be debugged">
  <build libraries="cuda"/>
  <stop at="placed" thread="3">
    <kernel name="offset" grid="1" block="32"/>
    <arguments is="out base step"/>
    <value of="base" is="6000000000"/>
    <value of="step" is="41"/>
    <value of="position">
      <on thread="3" is="6000000123"/>
      <on thread="31" is="6000001271"/>
    </value>
  </stop>
  <breakpoint launch="offset" hits="1"/>
  <output is="status=0"/>
  <output is="result=164"/>
</case>
