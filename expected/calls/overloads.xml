<case title="Overloads of one name each show their own parameters">
  <stop at="by_factor" thread="3">
    <backtrace>
      <frame function="scale" at="by_factor"/>
      <frame function="scale" at="from_double"/>
      <frame function="scale" at="from_pointer"/>
      <frame function="resolve" at="called"/>
    </backtrace>
    <arguments is="value factor"/>
    <value of="value" is="44"/>
    <value of="factor" is="4"/>
    <type of="value" is="int"/>
    <arguments frame="1" is="value"/>
    <value of="value" frame="1" is="44.5"/>
    <type of="value" frame="1" is="double"/>
    <pointee of="value" frame="2" is="44"/>
    <type of="value" frame="2" is="const short *"/>
  </stop>
  <breakpoint function="scale" hits="3"/>
  <output is="status=0"/>
  <output is="result=309"/>
</case>
