<case title="A body keeps its values in the library's header">
  <stop at="moved" on="host" needs-gpu="no">
    <value of="moved" is="{height = 170, speed = 2.5}"/>
  </stop>
  <stop at="moved" thread="3">
    <value of="moved" is="{height = 130, speed = 2.5}"/>
    <value of="steps" is="3"/>
  </stop>
  <output is="host=170" needs-gpu="no"/>
  <output is="status=0"/>
</case>
