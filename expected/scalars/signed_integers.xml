<case title="Signed integers of every width keep their sign and their high bits">
  <stop at="stored" thread="3">
    <value of="tiny">
      <on thread="3" is="-44"/>
      <on thread="31" is="-72"/>
    </value>
    <value of="small" is="-17600"/>
    <value of="plain" is="-880000000"/>
    <value of="wide" is="-440000000000"/>
    <value of="widest">
      <on thread="3" is="-4400000000000000044"/>
      <on thread="31" is="-7200000000000000072"/>
    </value>
    <type of="tiny" is="signed char"/>
    <type of="small" is="short"/>
    <type of="plain" is="int"/>
    <type of="wide" is="long"/>
    <type of="widest" is="long long"/>
  </stop>
  <output is="status=0"/>
  <output is="result=-72890"/>
</case>
