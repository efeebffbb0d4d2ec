<case title="Copies to and from symbols reach the device's variables">
  <stop at="weighed" thread="2">
    <value of="weights" is="{2, 30, 50, 7}"/>
    <type of="weights" is="int [4]"/>
    <value of="product">
      <on thread="0" is="22"/>
      <on thread="1" is="330"/>
      <on thread="3" is="77"/>
    </value>
  </stop>
  <stop at="fetched" on="host">
    <value of="host" is="{550, 77, -9}"/>
    <pointee of="device" memory="device" count="4" is="{22, 330, 550, 77}"/>
  </stop>
  <output is="status=0"/>
  <output is="host=550,77,-9"/>
</case>
