<case title="A local reference shows its referent as it is now">
  <stop at="stored" thread="3">
    <value of="count" is="144"/>
    <value of="same" is="144"/>
    <value of="watcher" is="144"/>
    <value of="chosen">
      <on thread="3" is="144"/>
      <on thread="4" is="-41"/>
    </value>
    <value of="whole" is="{first = 44, second = 144.5}"/>
    <value of="member" is="144.5"/>
    <type of="same" is="int &amp;"/>
    <type of="watcher" is="const int &amp;"/>
    <type of="whole" is="Pair &amp;"/>
  </stop>
  <output is="status=0"/>
  <output is="result=909"/>
</case>
