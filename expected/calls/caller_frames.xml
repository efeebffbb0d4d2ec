<case title="A caller's variables of every kind survive the calls below it">
  <stop at="churned" thread="3">
    <value of="value" is="1044"/>
    <value of="mixed" is="39"/>
    <value of="value" frame="1" is="44"/>
    <value of="ratio" frame="1" is="11.0"/>
    <value of="wide" frame="1" is="440000000000"/>
    <value of="span" frame="1" is="{begin = 40, end = 48}"/>
    <value of="value" frame="2" is="41.5"/>
    <type of="value" frame="2" is="float"/>
    <value of="steps" frame="2" is="{44, 82, 123}"/>
    <value of="grade" frame="2" is="'d'"/>
  </stop>
  <stop at="churned" thread="31">
    <value of="span" frame="1" is="{begin = 68, end = 76}"/>
    <value of="steps" frame="2" is="{72, 82, 123}"/>
  </stop>
  <output is="status=0"/>
  <output is="result=1455"/>
</case>
