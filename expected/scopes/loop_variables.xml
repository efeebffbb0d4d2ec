<case title="A loop's counter and the variables of its body change from one hit to the next">
  <stop at="summed" thread="3">
    <value of="index">
      <on hit="1" is="2"/>
      <on hit="2" is="3"/>
      <on hit="3" is="4"/>
      <on hit="4" is="5"/>
    </value>
    <value of="term">
      <on hit="1" is="26"/>
      <on hit="2" is="39"/>
      <on hit="3" is="52"/>
      <on hit="4" is="65"/>
    </value>
    <value of="sum">
      <on hit="1" is="41"/>
      <on hit="2" is="69"/>
      <on hit="3" is="111"/>
      <on hit="4" is="167"/>
    </value>
    <locals is="lane sum index term"/>
  </stop>
  <stop at="stored" thread="3">
    <locals is="lane sum"/>
  </stop>
  <output is="status=0"/>
  <output is="result=237"/>
</case>
