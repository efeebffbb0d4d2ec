<case title="The names of a structured binding can be read">
  <stop at="stored" thread="3">
    <value of="whole" is="5"/>
    <value of="part" is="0.5"/>
    <value of="live_whole" is="105"/>
    <value of="live_part" is="0.5"/>
    <value of="low" is="-44"/>
    <value of="high" is="88"/>
    <value of="division" is="{quotient = 105, fraction = 0.5}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=267"/>
</case>
