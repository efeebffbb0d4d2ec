<case title="Lanes drop out of the active set as they leave a loop">
  <stop at="looped" thread="29">
    <lanes active="0-31"/>
    <value of="rounds" is="4"/>
    <value of="sum">
      <on hit="1" is="70"/>
      <on hit="2" is="170"/>
      <on hit="3" is="270"/>
      <on hit="4" is="370"/>
    </value>
  </stop>
  <stop at="looped" thread="29" hit="2">
    <lanes active="8-31"/>
  </stop>
  <stop at="looped" thread="29" hit="3">
    <lanes active="16-31"/>
  </stop>
  <stop at="looped" thread="29" hit="4">
    <lanes active="24-31"/>
  </stop>
  <stop at="looped" thread="9" hit="2">
    <value of="sum" is="150"/>
    <value of="rounds" is="2"/>
  </stop>
  <output is="status=0"/>
  <output is="result=470"/>
</case>
