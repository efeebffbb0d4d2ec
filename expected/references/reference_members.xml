<case title="A reference that is a member, or a function's result, shows its referent">
  <stop at="stored" thread="3">
    <value of="view.slot">
      <on thread="3" is="51"/>
      <on thread="31" is="79"/>
    </value>
    <value of="view.range">
      <on thread="3" is="{low = 53, high = 1060}"/>
      <on thread="31" is="{low = 1081, high = 60}"/>
    </value>
    <value of="view.range.high" is="1060"/>
    <value of="view.step" is="7"/>
    <value of="top">
      <on thread="3" is="1060"/>
      <on thread="31" is="1081"/>
    </value>
    <type of="view" is="View"/>
    <type of="top" is="int &amp;"/>
  </stop>
  <output is="status=0"/>
  <output is="result=2224"/>
</case>
