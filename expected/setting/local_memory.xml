<case title="Setting an element or a member in local memory changes only that one, in only that thread">
  <stop at="packed" thread="3">
    <value of="parcel" is="{zone = 'c', weight = 44, fee = 410}"/>
    <value of="legs">
      <on thread="3" is="{141, 244, 341}"/>
      <on thread="4" is="{141, 245, 341}"/>
    </value>
    <value of="parcel.weight" is="44"/>
    <set of="legs[1]" to="5000" output="costs=1277,6035,1281"/>
    <set of="parcel.weight" to="-300" output="costs=1277,935,1281"/>
    <set of="parcel.zone" to="'x'" output="costs=1277,1300,1281"/>
  </stop>
  <output is="status=0"/>
  <output is="costs=1277,1279,1281"/>
</case>
