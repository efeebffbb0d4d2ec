<case title="Small and large structs are right on both sides of a return">
  <stop at="bracketed" thread="3">
    <value of="pair" is="{low = 38, high = 50}"/>
  </stop>
  <stop at="summarised" thread="3">
    <value of="report" is="{mean = 9.5, bins = {38, 22, 33, 44, 50}, grade = 'B'}"/>
    <backtrace>
      <frame function="summarise" at="summarised"/>
      <frame function="assess"/>
    </backtrace>
    <arguments is="range"/>
  </stop>
  <stop at="returned" thread="3">
    <value of="range">
      <on thread="3" is="{low = 38, high = 50}"/>
      <on thread="31" is="{low = 66, high = 78}"/>
    </value>
    <value of="summary">
      <on thread="3" is="{mean = 9.5, bins = {38, 22, 33, 44, 50}, grade = 'B'}"/>
      <on thread="31" is="{mean = 16.5, bins = {66, 22, 33, 44, 78}, grade = 'B'}"/>
    </value>
    <type of="summary" is="Report"/>
  </stop>
  <output is="status=0"/>
  <output is="result=207"/>
</case>
