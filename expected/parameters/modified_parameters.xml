<case title="A parameter that the kernel changes shows each thread's new value">
  <stop at="entered" thread="3">
    <value of="seed" is="41"/>
    <value of="rate" is="2.5"/>
    <value of="budget" is="{spent = 70, limit = 900}"/>
  </stop>
  <stop at="changed" thread="3">
    <value of="seed">
      <on thread="3" is="341"/>
      <on thread="31" is="3141"/>
    </value>
    <value of="rate" is="-7.5"/>
    <value of="budget">
      <on thread="3" is="{spent = 73, limit = 900}"/>
      <on thread="31" is="{spent = 101, limit = 900}"/>
    </value>
    <pointee of="out" is="113"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1412"/>
</case>
