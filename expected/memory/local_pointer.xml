<case title="A pointer to local memory leads to the data of the thread in focus">
  <stop at="gathered" thread="3">
    <pointee of="single">
      <on thread="3" is="44"/>
      <on thread="4" is="45"/>
      <on thread="31" is="72"/>
    </pointee>
    <pointee of="middle" count="2" is="{344, 444}"/>
    <value of="middle[-1]" is="244"/>
    <pointee of="range" is="{low = -44, high = 88}"/>
    <value of="range->high">
      <on thread="3" is="88"/>
      <on thread="20" is="122"/>
    </value>
    <value of="**indirect" is="444"/>
    <value of="*indirect == middle + 1" is="true"/>
    <type of="indirect" is="const int **"/>
  </stop>
  <output is="status=0"/>
  <output is="result=820"/>
</case>
