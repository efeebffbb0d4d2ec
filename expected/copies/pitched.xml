<case title="A pitched copy puts each row, and only the chosen columns, in its place">
  <stop at="loaded" thread="2,1">
    <pointee of="row" count="3">
      <on thread="2,0" is="{11, 12, 13}"/>
      <on thread="2,1" is="{21, 22, 23}"/>
    </pointee>
    <value of="scaled" is="69"/>
  </stop>
  <stop at="fetched" on="host">
    <value of="host" is="{{11, 36, 39}, {21, 66, 69}}"/>
    <pointee of="first_row" memory="device" count="3" is="{33, 36, 39}"/>
    <pointee of="second_row" memory="device" count="3" is="{63, 66, 69}"/>
  </stop>
  <output is="status=0"/>
  <output is="row=21,66,69"/>
  <output is="corner=63"/>
</case>
