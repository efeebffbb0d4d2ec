<case title="A shared variable set from one thread is seen by the others">
  <stop at="blended" thread="3">
    <value of="offers[lane]">
      <on thread="3" is="47"/>
      <on thread="28" is="97"/>
    </value>
    <value of="offers[31 - lane]" is="97"/>
    <value of="scale" is="10.25"/>
    <type of="scale" is="float"/>
    <set of="offers[3]" to="400" output="result=4100"/>
    <set of="scale" to="-3.0" output="result=-141"/>
  </stop>
  <output is="status=0"/>
  <output is="result=481"/>
</case>
