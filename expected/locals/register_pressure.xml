<case title="Locals spilled from registers are read from where they went">
  <stop at="crowded" thread="3">
    <value of="wide" is="10000000044"/>
    <value of="north0">
      <on thread="3" is="100000000440"/>
      <on thread="31" is="100000000720"/>
    </value>
    <value of="north5" is="150000000660"/>
    <value of="north9" is="190000000836"/>
    <value of="east0" is="200000000880"/>
    <value of="east7" is="270000001188"/>
    <value of="south2" is="320000001408"/>
    <value of="south9" is="390000001716"/>
    <value of="west0" is="400000001760"/>
    <value of="west9">
      <on thread="3" is="490000002156"/>
      <on thread="31" is="490000003528"/>
    </value>
  </stop>
  <output is="status=0"/>
  <output is="result=62634"/>
</case>
