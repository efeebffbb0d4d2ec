<case title="The elements of libcu++'s array and pair can be read">
  <stop at="stored" thread="3">
    <value of="sides.__elems_" is="{-44, 54, 44}"/>
    <value of="sides.__elems_[1]">
      <on thread="0" is="51"/>
      <on thread="31" is="82"/>
    </value>
    <value of="entry" is="{first = 44, second = 44.25}"/>
    <value of="table.__elems_[0].second" is="1.5"/>
    <value of="table.__elems_[1]" is="{first = 132, second = -2.5}"/>
    <type of="sides.__elems_" is="int [3]"/>
    <type of="entry.second" is="double"/>
  </stop>
  <output is="status=0"/>
  <output is="result=309"/>
</case>
