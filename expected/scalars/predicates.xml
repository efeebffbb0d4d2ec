<case title="Variables in predicate registers are available">
  <origin>https://docs.nvidia.com/cuda/cuda-gdb/index.html#release-notes</origin>
  <stop at="classified" thread="3">
    <value of="even">
      <on thread="3" is="true"/>
      <on thread="4" is="false"/>
      <on thread="31" is="true"/>
    </value>
    <value of="large">
      <on thread="9" is="false"/>
      <on thread="10" is="true"/>
    </value>
    <value of="both">
      <on thread="3" is="false"/>
      <on thread="10" is="false"/>
      <on thread="11" is="true"/>
    </value>
    <value of="neither">
      <on thread="3" is="false"/>
      <on thread="4" is="true"/>
    </value>
    <type of="even" is="bool"/>
  </stop>
  <output is="status=0"/>
  <output is="result=144"/>
</case>
