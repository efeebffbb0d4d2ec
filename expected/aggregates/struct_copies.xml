<case title="A struct passed or returned by value is a copy of its own">
  <stop at="advanced" thread="3">
    <value of="particle" is="{id = 44, mass = 22, age = 5000000007}"/>
    <value of="ticks" is="7"/>
    <value of="before" frame="1" is="{id = 44, mass = 11, age = 5000000000}"/>
    <type of="particle" is="Particle"/>
    <arguments is="particle ticks"/>
    <backtrace>
      <frame function="advance" at="advanced"/>
      <frame function="simulate" at="called"/>
    </backtrace>
  </stop>
  <stop at="stored" thread="3">
    <value of="after">
      <on thread="3" is="{id = 51, mass = 22, age = 5000000007}"/>
      <on thread="30" is="{id = 78, mass = 35.5, age = 5000000007}"/>
    </value>
    <value of="before" is="{id = 44, mass = 11, age = 5000000000}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=124"/>
</case>
