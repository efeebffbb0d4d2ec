<case title="A name is looked up in the namespace of the code that is stopped">
  <stop at="converted" thread="3">
    <value of="from" is="{feet = 41, inches = 3}"/>
    <value of="to" is="{centimetres = 1257}"/>
    <value of="unit" is="100"/>
    <value of="metric::unit" is="100"/>
    <value of="imperial::unit" is="12"/>
    <type of="from" is="imperial::Length"/>
    <type of="to" is="metric::Length"/>
    <backtrace>
      <frame function="metric::detail::convert" at="converted"/>
      <frame function="survey" at="called"/>
    </backtrace>
  </stop>
  <output is="status=0"/>
  <output is="result=1298"/>
</case>
