<case title="The results of votes across a warp and a block are right">
  <needs gpu="sm_70"/>
  <stop at="polled" thread="3">
    <value of="in_favour">
      <on thread="3" is="false"/>
      <on thread="4" is="true"/>
    </value>
    <value of="ballot" is="0x92492492"/>
    <value of="anyone" is="true"/>
    <value of="everyone" is="false"/>
    <value of="peers">
      <on thread="3" is="0x1ff"/>
      <on thread="12" is="0x7fe00"/>
      <on thread="31" is="0xe0000000"/>
    </value>
    <value of="ayes" is="11"/>
    <type of="ballot" is="unsigned"/>
  </stop>
  <output is="status=0"/>
  <output is="result=32"/>
</case>
