<case title="A kernel launched from the device can be debugged">
  <build flags="-rdc=true" libraries="cudadevrt"/>
  <stop at="launched">
    <kernel name="parent" grid="1" block="1"/>
    <value of="base" is="410"/>
  </stop>
  <stop at="shared" thread="3">
    <kernel name="child" grid="1" block="16"/>
    <backtrace>
      <frame function="child" at="shared"/>
    </backtrace>
    <arguments is="out base weight"/>
    <value of="base" is="410"/>
    <value of="weight" is="41.5"/>
    <value of="share">
      <on thread="3" is="413"/>
      <on thread="15" is="425"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=906"/>
</case>
