<case title="Setting a scalar local or a parameter changes what the program computes">
  <stop at="priced" thread="3">
    <value of="quantity">
      <on thread="3" is="44"/>
      <on thread="4" is="45"/>
    </value>
    <value of="rate" is="20.5"/>
    <value of="discounted" is="false"/>
    <type of="rate" is="double"/>
    <set of="quantity" to="60" output="result=1223"/>
    <set of="rate" to="2.25" output="result=92"/>
    <set of="discounted" to="true" output="result=802"/>
  </stop>
  <output is="status=0"/>
  <output is="result=895"/>
</case>
