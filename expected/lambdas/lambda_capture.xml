<case title="A lambda's captures can be read inside it">
  <stop at="summed" thread="3">
    <value of="copied" is="43"/>
    <value of="lane" is="3"/>
    <value of="sum" is="90"/>
  </stop>
  <output is="status=0"/>
</case>
