<case title="A condition picks out one iteration or one thread">
  <stop at="summed" thread="3">
    <value of="key">
      <on hit="1" is="203"/>
      <on hit="2" is="303"/>
      <on hit="3" is="403"/>
    </value>
    <value of="sum">
      <on hit="1" is="41"/>
      <on hit="2" is="246"/>
      <on hit="3" is="552"/>
    </value>
  </stop>
  <breakpoint at="summed" if="index == 3" hits="1"/>
  <breakpoint at="summed" if="key == 421" hits="1" thread="21"/>
  <breakpoint at="summed" if="threadIdx.x == 9 &amp;&amp; index > 2" hits="2" thread="9"/>
  <output is="status=0"/>
  <output is="result=959"/>
</case>
